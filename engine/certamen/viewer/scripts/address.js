// The address says where the reader is, and whom they follow: `#event=120&follow=Ysolde`.

import { byId, set } from "./dom.js";

const ADDRESS_MILLISECONDS = 350; // Browsers limit how often the address may change.

function addressOf(number, followed) {
  return `#${new URLSearchParams({ event: number, ...(followed && { follow: followed }) })}`;
}

export class Address {
  constructor(playback, viewer) {
    Object.assign(this, { playback, viewer, timer: 0 });
    addEventListener("hashchange", ({ newURL }) => this.open(new URL(newURL).hash));
    addEventListener("click", ({ target }) => {
      const link = target.closest("a[href^='#']");
      if (!link) return;
      link.hash = addressOf(this.#read(link.hash).number, viewer.followed);
      this.open(link.hash); // The browser tells of no change if the address is the same.
    });
  }

  #read(hash) {
    const given = new URLSearchParams(hash.slice(1));
    const [event, name] = [given.get("event"), given.get("follow")];
    return {
      number: /^\d+$/.test(event) ? Number(event) : this.viewer.number,
      followed: this.playback.named.has(name) ? name : null,
    };
  }

  open(hash) {
    const { number, followed } = this.#read(hash);
    this.viewer.followed = followed;
    this.viewer.jump(number);
  }

  show(number, followed) {
    const opening = !this.wanted;
    this.wanted = addressOf(number, followed);
    set(byId("link"), { href: this.wanted });
    if (opening) return;
    this.timer ||= setTimeout(() => {
      this.timer = 0;
      history.replaceState(null, "", this.wanted);
    }, ADDRESS_MILLISECONDS);
  }
}
