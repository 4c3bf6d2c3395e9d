// Lets Node find modules as the site serves them: the generated static files lie among the
// others. A test imports a module as "static/js/…".

import { existsSync } from "node:fs";
import { registerHooks } from "node:module";

const PACKAGE = new URL("../../poranduba_site/", import.meta.url).href;

registerHooks({
  resolve(specifier, context, next) {
    const isRelative = specifier.startsWith(".");
    if (!isRelative && !specifier.startsWith("static/")) return next(specifier, context);
    const url = new URL(specifier, isRelative ? context.parentURL : PACKAGE);
    const generated = url.href.replace(`${PACKAGE}static/`, `${PACKAGE}generated/static/`);
    return next(existsSync(url) ? url.href : generated, context);
  },
});
