// The pieces of a board that only the server can draw, and whether they still fit the game.

import { request } from "../offline/http.js";

export class ServerPieces {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {Record<string, string>} */
    this.pieces = {};
    /** Names the state of the game that they were drawn for. */
    this.key = "";
    this.isFetching = false;
    this.hasFailed = false;
    this.lastAsked = "";
  }

  /** Otherwise each version is asked for once, however the answer turns out. */
  allowRetry() {
    this.lastAsked = "";
  }

  /** For a game with no taps waiting. @param {{id: string, version: number}} table @param {string} key */
  async fetch({ id, version }, key) {
    if (key === this.key || this.isFetching || this.lastAsked === `${id}/${version}`) return;
    this.lastAsked = `${id}/${version}`;
    this.isFetching = true;
    const { status, body } = await request(`/tables/${id}/pieces/${location.search}`);
    this.isFetching = false;
    this.hasFailed = status !== 200;
    if (body?.version === version) Object.assign(this, { pieces: body.pieces, key });
    this.onChange();
  }
}
