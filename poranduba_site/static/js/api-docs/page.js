const root = document.getElementById("api-reference");

window.SwaggerUIBundle({
  domNode: root,
  url: root.dataset.schema,
  deepLinking: true,
  defaultModelsExpandDepth: -1,
  // Highlighting paints with colours of its own, too faint to read.
  syntaxHighlight: false,
  validatorUrl: null,
  // The page has its own heading.
  plugins: [() => ({ components: { InfoContainer: () => null } })],
  // A call is answered as a program's would be, not as this browser's.
  requestInterceptor: (request) => Object.assign(request, { credentials: "omit" }),
});
