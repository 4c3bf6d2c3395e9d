// Behaviour that any page gets from a data attribute.
import { toast, words } from "./feedback.js";
import { csrfToken } from "./requests.js";

const root = document.documentElement;

function isDark() {
  return (root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light")) === "dark";
}

function showTheme() {
  document.querySelector("[data-theme-switch]").setAttribute("aria-pressed", isDark());
}

async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    toast(words.copied);
  } catch {
    // Plain HTTP has no clipboard API.
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    toast(document.execCommand("copy") ? words.copied : words.copyByHand);
  }
}

const clicks = {
  "[data-theme-switch]": () => {
    root.dataset.theme = isDark() ? "light" : "dark";
    showTheme();
    localStorage.setItem("theme", root.dataset.theme);
  },
  // Filters change the address after the link was drawn.
  "[data-language]": (link) => {
    link.search = new URLSearchParams({ next: location.pathname + location.search });
  },
  // The card form leads back to the page that opened it, and our Referer holds no path.
  "a[href^='/my-cards/edit/']:not([href*='next='])": (link) => {
    link.search = new URLSearchParams({ next: location.pathname + location.search + location.hash });
  },
  "[data-copy]": (button) => copy(document.querySelector(button.dataset.copy)),
  "[data-open]": (opener, event) => {
    event.preventDefault();
    document.querySelector(opener.dataset.open).showModal();
  },
  "[data-close]": (button) => button.closest("dialog").close(),
  "[data-back]": () => history.back(),
};

document.addEventListener("click", (event) => {
  for (const [selector, act] of Object.entries(clicks)) {
    const element = event.target.closest(selector);
    if (element) act(element, event);
  }
  if (event.target.matches("dialog.sheet")) {
    const box = event.target.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) event.target.close();
  }
});

let requestsUnderWay = 0;

function countRequest(change) {
  requestsUnderWay += change;
  root.classList.toggle("busy", requestsUnderWay > 0);
}

document.addEventListener("htmx:configRequest", (event) => {
  event.detail.headers["X-CSRFToken"] = csrfToken();
});
document.addEventListener("htmx:beforeSend", (event) => {
  countRequest(1);
  event.detail.xhr.addEventListener("loadend", () => countRequest(-1));
});
document.addEventListener("htmx:beforeSwap", (event) => {
  // A refusal comes as plain text, to be shown as text and never swapped in as HTML.
  const { xhr } = event.detail;
  if (xhr.status >= 400 && xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) {
    Object.assign(event.detail, { shouldSwap: false, isError: true });
  }
});
document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const isText = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  toast(isText ? xhr.responseText : words.failed);
});
document.addEventListener("htmx:sendError", () => toast(words.offline));

// On a slow network, a second tap on a plain form would make a second deck or table.
const SECOND_TAP_MILLISECONDS = 5000;
let lastSent = {};

// On the window, so that a script which sends the form itself has had its turn.
addEventListener("submit", (event) => {
  const { target: form, timeStamp: at } = event;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (form === lastSent.form && at - lastSent.at < SECOND_TAP_MILLISECONDS) {
    event.preventDefault();
  } else {
    lastSent = { form, at };
    root.classList.add("busy");
  }
});
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  lastSent = {};
  root.classList.remove("busy");
});

showTheme();
