// Shows the server's frames one after another, at a pace that a reader can follow.

import { morph } from "../tables/morph.js";
import { glide } from "./glide.js";
import { pace, wantsMotion } from "./pace.js";
import { playSound } from "./sounds.js";

export const tell = (type, detail) => document.dispatchEvent(new CustomEvent(type, { detail }));

export class Projector {
  #frames = [];
  #hurried = false;
  #endBeat = () => {};
  #running = null;

  /** `onFrame` hears each frame once it is on the page. */
  constructor(root, onFrame = () => {}) {
    this.root = root;
    this.onFrame = onFrame;
    this.live = root.querySelector("[data-live-region]");
    this.stage = root.querySelector("[data-stage]");
    this.caption = root.querySelector("[data-caption]");
    this.skip = root.querySelector("[data-skip]");
    this.skip.addEventListener("click", () => this.hurry());
  }

  /** Resolves when these frames, and any queued before them, have been shown. */
  show(frames) {
    this.#frames.push(...frames);
    this.#running ??= Promise.resolve().then(() => this.#run());
    return this.#running;
  }

  /** Go to the newest frame without waiting. */
  hurry() {
    this.#hurried = this.#running !== null;
    this.#endBeat();
  }

  /** Cut short what is being shown, but not what comes next. */
  async finish() {
    this.hurry();
    await this.#running;
  }

  async #run() {
    try {
      while (this.#frames.length) await this.#showFrame(this.#frames.shift());
    } finally {
      if (document.activeElement === this.skip) this.#restoreFocus();
      this.skip.hidden = true;
      this.#hurried = false;
      this.#running = null;
    }
  }

  async #showFrame(frame) {
    const early = frame.beats.findLastIndex((beat) => beat.early) + 1;
    this.live.classList.add("is-catching-up");
    for (const beat of frame.beats.slice(0, early)) await this.#play(beat);
    // Nobody would see this frame, and a slow phone takes a while over each.
    const isPassedOver = this.#frames.length > 0 && (this.#hurried || !pace());
    if (!isPassedOver) this.#draw(frame);
    for (const beat of frame.beats.slice(early)) await this.#play(beat);
  }

  #draw(frame) {
    // A frame that a newer one already waits behind must not take a move.
    this.live.classList.toggle("is-catching-up", this.#frames.length > 0);
    const focused = document.activeElement;
    const change = () => morph(this.live, frame.html);
    if (frame.events.length) glide(this.live.querySelector("#play-board"), change);
    else change();
    this.onFrame(frame);
    tell("play:render", { version: frame.version, canAct: frame.canAct, events: frame.events });
    if (!focused.isConnected || focused.disabled || focused.id === "play-status") this.#restoreFocus();
  }

  #restoreFocus() {
    const places = ["[data-ending]", "[data-focus]", "#play-status"];
    places.map((place) => this.live.querySelector(place)).find(Boolean).focus({ preventScroll: true });
  }

  async #play({ text, teaser, html, milliseconds, sound, event }) {
    const duration = this.#hurried || document.hidden ? 0 : milliseconds * pace();
    const isTeased = duration && teaser && wantsMotion();
    if (text) this.caption.textContent = isTeased ? teaser : text;
    if (sound && !this.#hurried) playSound(sound);
    if (!duration) return;
    tell("play:beat", { text, event });
    this.skip.hidden = false;
    this.stage.style.setProperty("--beat", `${duration}ms`);
    this.stage.innerHTML = html;
    if (isTeased) {
      await this.#wait(duration / 2);
      this.caption.textContent = text;
    }
    if (!this.#hurried) await this.#wait(isTeased ? duration / 2 : duration);
    this.stage.replaceChildren();
  }

  #wait(milliseconds) {
    return new Promise((resolve) => {
      this.#endBeat = resolve;
      setTimeout(resolve, milliseconds);
    });
  }
}
