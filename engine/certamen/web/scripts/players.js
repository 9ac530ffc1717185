// The players' window. It can only look, and is sent only what its side may know.

import { byId } from "../../viewer/scripts/dom.js";
import { poll, send, withPictures } from "./api.js";
import { Stage } from "./stage.js";
import { startPage } from "./widgets.js";

const LOOK_MILLISECONDS = 200;

let [stage, seen] = [null, ""];

startPage();
poll(LOOK_MILLISECONDS, async () => {
  const view = await send(`/players/look?seen=${seen}`);
  if (!view?.playback.frames.length) return;
  seen = view.version;
  byId("title").textContent = document.title = view.title;
  byId("byline").textContent = `As ${view.side} sees it`;
  const playback = withPictures(view.playback, "/players/picture");
  if (stage) stage.renew(playback);
  else stage = new Stage(playback);
});
