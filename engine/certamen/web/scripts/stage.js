// A fight that is still going on, on the viewer's map, roster and story.

import { byId, clamp } from "../../viewer/scripts/dom.js";
import { Playback } from "../../viewer/scripts/frames.js";
import { Roster } from "../../viewer/scripts/roster.js";
import { Story } from "../../viewer/scripts/story.js";
import { showMoment } from "../../viewer/scripts/timeline.js";
import { LiveMap } from "./live-map.js";
import { action } from "./widgets.js";

export class Stage {
  followed = null;
  #tool = {};

  /** `grab` takes a drag, whatever the tool. */
  constructor(data, grab) {
    this.grab = grab;
    this.playback = new Playback(data);
    this.map = new LiveMap(this.playback);
    this.story = new Story(this.playback, this);
    this.story.longest = 0; // It is drawn again at each step.
    this.views = [this.map, new Roster(this.playback, this), this.story];
    this.back = action("Back to now", () => this.jump(this.playback.last), "small primary");
    byId("zoom-fit").before(this.back);
    addEventListener("hashchange", () => this.#openLink());
    this.jump(this.playback.last);
  }

  renew(data) {
    this.playback.renew(data);
    for (const view of this.views) view.renew();
    this.jump(this.playback.last);
  }

  /** A tool works only on the present. Without one, a token is chosen to follow it. */
  use(tool) {
    this.#tool = tool;
    const following = { pick: ({ name }) => name && this.follow(name) };
    this.map.use({
      ...following,
      ...(this.number === this.playback.last && { grab: this.grab, ...tool }),
    });
  }

  jump(number) {
    this.number = clamp(number, 1, this.playback.last);
    this.back.hidden = this.number === this.playback.last;
    this.map.tool = {};
    this.draw();
    this.use(this.#tool);
  }

  follow(name) {
    this.followed = name === this.followed ? null : name;
    this.draw();
  }

  draw() {
    showMoment(this.playback, this.number);
    for (const view of this.views) view.show(this.number, this.followed);
  }

  /** An explanation links to the events behind it. */
  #openLink() {
    const number = Number(new URLSearchParams(location.hash.slice(1)).get("event"));
    history.replaceState(null, "", location.pathname + location.search);
    if (number) this.jump(number);
  }
}
