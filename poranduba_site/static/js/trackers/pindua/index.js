export * from "./board.js";
export * from "./rules.js";
