// Talking to the server (app.py). The token comes from this page's address, and from nowhere else.

import { byId, capital } from "../../viewer/scripts/dom.js";

const query = new URLSearchParams(location.search);
const token = query.get("token");
const CLOSED = "Certamen has been closed. Start it again, and you can go on from here.";

/** The scenario or log that this page is about. */
export const file = query.get("file");

export class Refusal extends Error {}

/** The page acted on what has changed since. Nothing was done; here is how things are `now`. */
export class Stale extends Error {
  constructor(now) {
    super();
    this.now = now;
  }
}

export function address(path, values = {}) {
  return `${path}?${new URLSearchParams({ token, ...values })}`;
}

export async function send(path, request = {}) {
  const headers = { authorization: `Bearer ${token}` };
  const reply = await fetch(path, { ...request, headers }).catch(() => null);
  if (!reply) throw new Refusal(CLOSED);
  if (reply.status === 403) throw new Refusal(await reply.text());
  if (reply.status >= 500) throw new Refusal("Certamen has failed. Its terminal says how.");
  const body = await reply.json();
  if (reply.status === 409) throw new Stale(body);
  if (!reply.ok) throw new Refusal(body.error);
  return body;
}

export function call(name, values = {}) {
  return send(`/api/${name}`, { method: "POST", body: JSON.stringify(values) });
}

/** A playback gives its pictures by number. */
export function withPictures(playback, path = "/picture") {
  const { fields } = playback;
  const pictures = fields.pictures.map((number) => address(`${path}/${number}`));
  return { ...playback, fields: { ...fields, pictures } };
}

/** Looks again and again. A browser has few connections for all its tabs, so none is kept open. */
export async function poll(milliseconds, look) {
  for (;;) {
    await new Promise((done) => setTimeout(done, milliseconds));
    let trouble = "";
    await look().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      trouble = capital(error.message);
    });
    if (trouble !== byId("offline").textContent) {
      Object.assign(byId("offline"), { textContent: trouble, hidden: !trouble });
    }
  }
}

/** Questions for the workers, of which only the last is listened to. */
export class Question {
  /** `hear` is given each piece of news: `{state, result, error}`. */
  constructor(hear) {
    Object.assign(this, { hear, asked: 0, started: Promise.resolve(0) });
  }

  async ask(name, values) {
    const mine = ++this.asked;
    try {
      // In turn, since the server takes the last that it hears to be the one that is wanted.
      const started = this.started.then((job) =>
        mine === this.asked ? call(`ask/${name}`, values) : job,
      );
      this.started = started.catch(() => 0);
      const job = await started;
      if (mine !== this.asked) return;
      for (let news = { state: "working", edition: 0 }; news.state === "working";) {
        news = await call("ask/news", { job, seen: news.edition });
        if (mine !== this.asked) return;
        this.hear(news);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (mine === this.asked) this.hear({ state: "failed", error: error.message });
    }
  }

  drop() {
    this.asked += 1;
    const stop = (job) => job && call("ask/stop", { job }).then(() => 0);
    this.started = this.started.then(stop).catch(() => 0);
  }
}
