const root = document.getElementById("api-reference");

// What the library leaves unnamed or out of the keyboard's reach. Its own words are English.
const MENDS = {
  "textarea:not([aria-label])": ["aria-label", "Request body"],
  ".close-modal:not([aria-label])": ["aria-label", "Close"],
  "pre:not([tabindex])": ["tabindex", "0"],
};

function mend() {
  for (const [selector, attribute] of Object.entries(MENDS)) {
    for (const element of root.querySelectorAll(selector)) element.setAttribute(...attribute);
  }
  for (const row of root.querySelectorAll("tr[data-param-name]")) {
    for (const field of row.querySelectorAll("input, select")) {
      field.setAttribute("aria-label", row.dataset.paramName);
    }
  }
}

const ownParts = ({ React }) => ({
  components: {
    // The page has its own heading.
    InfoContainer: () => null,
    // The library's is a link inside a button.
    DeepLink: ({ text }) => React.createElement("span", null, text),
  },
});

new MutationObserver(mend).observe(root, { childList: true, subtree: true });

window.SwaggerUIBundle({
  domNode: root,
  url: root.dataset.schema,
  deepLinking: true,
  defaultModelsExpandDepth: -1,
  // Highlighting paints with colours of its own, too faint to read.
  syntaxHighlight: false,
  validatorUrl: null,
  plugins: [ownParts],
  // A call is answered as a program's would be, not as this browser's.
  requestInterceptor: (request) => Object.assign(request, { credentials: "omit" }),
});
