// The values of Pin Pon!'s board, as in `companion/screens/pinpon/tracker_board.py`.

import { gettext } from "../../i18n.js";
import { range } from "../sheet.js";
import { carName, enginePlace, faceName, isOpen, outcomeOf } from "./rules.js";

/** @param {any} data @param {FormData} form */
export function readOptions(data, form) {
  return { die: form.has("die") ? form.getAll("die") : data.default_die, cars: null };
}

/** @param {string[]} allColours @param {string[]} colours */
function presentCar(allColours, colours) {
  const piece = `car:${allColours.filter((colour) => colours.includes(colour)).join(",")}`;
  return { colours, name: carName(colours), piece };
}

/** The cars that a box with this die can be expected to hold. @param {string[]} all @param {string[]} die */
function garage(all, die) {
  const onDie = all.filter((colour) => die.includes(colour));
  const colours = onDie.length ? onDie : all.slice(0, 3);
  const pairs = colours.flatMap((one, at) => colours.slice(at + 1).map((other) => [one, other]));
  return [...colours.map((colour) => [colour]), ...pairs].map((car) => presentCar(all, car));
}

/** @param {string | null} outcome */
function ending(outcome) {
  if (outcome === "won") return gettext("The fire is out. Everyone wins!");
  if (outcome === "lost") return gettext("The fire spread too far. Shall we try again?");
  return gettext("The game stopped before the end.");
}

/** @param {import("../sheet.js").Position} position */
export function present({ setup, state, finished }) {
  const { data, options } = setup;
  const [outcome, engine] = [outcomeOf(setup, state), enginePlace(setup, state)];
  /** @type {string[][]} */
  const cars = state.cars;
  const isMirrored = cars.length === data.road_length;
  const isChoosing = isMirrored && state.choosing;
  const road = cars.map((colours, place) => {
    const fits = state.die === data.bell || colours.includes(state.die);
    return {
      ...presentCar(data.colours, colours),
      place,
      number: place + 1,
      open: isOpen(state, place),
      has_engine: place === engine && outcome !== "won",
      is_choice: isChoosing && fits && !isOpen(state, place),
      best_piece: `best:${place}`,
    };
  });
  return {
    fire: state.fire,
    losing_fire: data.losing_fire,
    scene: { [outcome ?? (engine === data.station ? "waiting" : "away")]: true },
    ending_text: finished ? ending(outcome) : "",
    die: state.die,
    die_name: state.die && faceName(state.die),
    has_road: cars.length > 0,
    is_mirrored: isMirrored,
    road,
    places_to_fill: range(data.road_length + 1).slice(cars.length + 1),
    garage: garage(data.colours, options.die),
    roll_again: isChoosing && !road.some((card) => card.is_choice),
    wants_advice: isMirrored && !finished,
    chance_piece: "chance",
  };
}
