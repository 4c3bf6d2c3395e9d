// A classic script in plain syntax, so that it runs in browsers too old for the rest.
// It loads a stand-in only where one is needed.

(() => {
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  /** @param {string} name */
  function load(name) {
    const script = document.createElement("script");
    script.type = "module";
    script.src = here.replace(/[^/]*$/, name);
    document.head.appendChild(script);
  }

  // These came with iOS 15.4, and shortly before Chrome 100.
  if (!("HTMLDialogElement" in window && "structuredClone" in window)) {
    const notice = /** @type {HTMLElement} */ (document.getElementById("old-browser"));
    notice.hidden = false;
    // Pages then show their plain forms.
    document.documentElement.classList.remove("js");
  }
  if (!CSS.supports("(width: 1cqw) and (height: 1dvh) and selector(:has(a))")) load("styles.js");
  if ("standalone" in navigator && navigator.standalone) load("downloads.js");
})();
