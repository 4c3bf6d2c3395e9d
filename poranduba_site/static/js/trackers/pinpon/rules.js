// What a tap means in Pin Pon!, as in `companion/trackers/pinpon/tracker.py`.

import { gettext } from "../../i18n.js";
import { Refusal, range } from "../sheet.js";

/**
 * @typedef {import("../sheet.js").Setup} Setup
 * @typedef {import("../sheet.js").Tap} Tap
 * @typedef {object} State
 * @property {number} fire
 * @property {boolean} arrived
 * @property {string | null} die
 * @property {boolean} choosing
 * @property {string[][]} cars
 * @property {number} cleared A bit for each open place of the road.
 */

/** @param {State} state @param {number} place */
export const isOpen = (state, place) => Boolean((state.cleared >> place) & 1);

/** The farthest open place that the engine can reach, or the station. @param {Setup} setup @param {State} state */
export function enginePlace({ data }, state) {
  let engine = data.station;
  for (const place of range(data.road_length)) {
    if (isOpen(state, place) && data.steps.includes(place - engine)) engine = place;
  }
  return engine;
}

/** @param {Setup} setup @param {State} state */
export function outcomeOf({ data }, state) {
  if (state.arrived) return "won";
  return state.fire >= data.losing_fire ? "lost" : null;
}

/** @param {Setup} setup @returns {State} */
export function start({ data, options }) {
  const cars = options.cars ?? [];
  return { fire: data.first_fire, arrived: false, die: null, choosing: false, cars, cleared: 0 };
}

/** @param {Setup} setup @param {Tap} sent @param {(count: number) => number} below */
export function withChance({ options: { die } }, sent, below) {
  return sent.type === "roll" ? { ...sent, face: die[below(die.length)] } : sent;
}

/** @param {Setup} setup @param {Tap} sent */
export function readTap({ data, options: { die } }, { type, face, colours, place }) {
  if (type === "roll") return { type, face };
  if (type === "turn_car") return { type, place };
  if (type !== "lay_car") return { type };
  if (![data.flame, data.bell, ...colours].some((each) => die.includes(each))) {
    const reason = gettext("A die with no flame and no bell needs a colour of every car.");
    throw new Refusal("bad_option", reason);
  }
  return { type, colours };
}

/** @param {Setup} setup @param {State} state @param {number} place */
function turnCar(setup, state, place) {
  const { road_length: length, steps } = setup.data;
  if (state.cars.length < length) {
    throw new Refusal("road_incomplete", gettext("Lay all the cars of the road first."));
  }
  if (isOpen(state, place)) {
    throw new Refusal("already_open", gettext("That part of the road is already open."));
  }
  state.cleared |= 1 << place;
  state.arrived = steps.includes(length - enginePlace(setup, state));
}

/** @param {Setup} setup @param {State} state @param {Tap} tap */
export function apply(setup, state, tap) {
  const isFlame = tap.type === "flame" || tap.face === setup.data.flame;
  state.choosing = tap.type === "roll" && !isFlame;
  if (isFlame) state.fire += 1;
  if (tap.type === "roll") state.die = tap.face;
  if (tap.type === "arrive") state.arrived = true;
  if (tap.type === "turn_car") turnCar(setup, state, tap.place);
  if (tap.type === "remove_road") Object.assign(state, { cars: [], cleared: 0 });
  if (tap.type === "lay_car" && state.cars.push(tap.colours) > setup.data.road_length) {
    throw new Refusal("road_complete", gettext("The road already has all its cars."));
  }
}

/** @param {Setup} setup @param {State} state */
export function leaders({ names }, state) {
  return state.arrived ? range(names.length) : [];
}

/** @param {Setup} setup @param {State} state */
export function winners(setup, state) {
  return outcomeOf(setup, state) ? leaders(setup, state) : null;
}

/** @param {string} face */
export function faceName(face) {
  /** @type {Record<string, string>} */
  const names = {
    red: gettext("red"),
    yellow: gettext("yellow"),
    blue: gettext("blue"),
    green: gettext("green"),
    orange: gettext("orange"),
    purple: gettext("purple"),
    pink: gettext("pink"),
    white: gettext("white"),
    bell: gettext("bell"),
    flame: gettext("flame"),
  };
  return names[face];
}

/** @param {string[]} colours */
export function carName(colours) {
  const [one, other] = colours.map(faceName);
  if (other) return gettext("%(one)s and %(other)s car", { one, other });
  return gettext("%(colour)s car", { colour: one });
}

/** @param {Setup} _setup @param {Tap} tap */
export function describe(_setup, tap) {
  switch (tap.type) {
    case "flame":
      return gettext("The fire grew");
    case "arrive":
      return gettext("The fire engine reached the house");
    case "roll":
      return gettext("The die showed: %(face)s", { face: faceName(tap.face) });
    case "lay_car":
      return gettext("Added to the road: %(car)s", { car: carName(tap.colours) });
    case "turn_car":
      return gettext("Car %(number)s was turned over", { number: tap.place + 1 });
    default:
      return gettext("The road was put away");
  }
}

/** @param {Setup} _setup @param {State} state */
export function results(_setup, state) {
  return [[gettext("Flames"), state.fire]];
}
