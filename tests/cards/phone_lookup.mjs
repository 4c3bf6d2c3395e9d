import { nameFinder } from "../../poranduba_site/static/js/catalogue/find-name.js";
import { searchLocally } from "../../poranduba_site/static/js/catalogue/local-search.js";

let find;

export function suggest(data, typed) {
  find ??= nameFinder(data.cards);
  return find(typed).map(({ slug }) => slug);
}

export const search = (data, query) => searchLocally(data, query).map(({ slug }) => slug);
