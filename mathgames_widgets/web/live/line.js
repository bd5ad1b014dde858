// The socket to the teacher's computer. It comes back by itself, and sends again what was not
// acknowledged. live/devices.py is its other end.

/** @typedef {import("../types.js").Reply} Reply */
/** @typedef {{n: number, said: object}} Sent */
/** @typedef {{token?: string, secret?: string, code?: string, speak?: string, n?: number, outbox?: Sent[]}} Kept */

const VERSION = 1;
const SEATS = "mathgames live seats";
const SILENCE = 7000;
const RETRY = 1000;
const MOST_LETTERS = 4000;
const MOST_WAITING = 20;

/**
 * @param {string} page "teacher", "projector", or "" for a pupil's.
 * @param {{
 *   door(scene: import("../protocol.js").DoorScene): void,
 *   screen(screen: import("../protocol.js").LiveScreen): void,
 *   language(language: import("../protocol.js").LanguageScene): void,
 *   connected(on: boolean): void,
 * }} on
 */
export function createLine(page, on) {
  const shelf = `mathgames live ${page}`;
  const kept = recall(shelf);
  // A secret leaves the address bar at once, since a projector shows that.
  if (page && location.hash) kept.secret = location.hash.slice(1);
  if (page) history.replaceState(null, "", location.pathname);
  if (!page && location.pathname.length > 1) kept.code = location.pathname.slice(1);
  /** @type {Map<number, (reply: Reply) => void>} */
  const awaited = new Map();
  /** @type {WebSocket} */
  let socket;
  let [welcomed, timer] = [false, 0];

  /** It lasts through a reload, but is not found by the next child to open the tablet. */
  function keep() {
    try {
      sessionStorage.setItem(shelf, JSON.stringify({ ...kept, version: VERSION }));
    } catch {} // they then give their name again
  }

  /** @param {object} message */
  const say = (message) =>
    socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

  /** @param {number} after Milliseconds. */
  function reconnect(after) {
    clearTimeout(timer);
    timer = setTimeout(connect, after);
  }

  function connect() {
    if (socket) {
      socket.onclose = socket.onmessage = socket.onopen = null;
      socket.close();
      on.connected(false);
    }
    welcomed = false;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    const { token, secret = "", code = "" } = kept;
    socket.onopen = () => {
      if (kept.speak) say({ speak: kept.speak });
      say(page ? { page, secret } : { token, code, had: tokens() });
    };
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = () => reconnect(RETRY * (0.3 + Math.random()));
    reconnect(SILENCE);
  }

  /** @param {(sent: Sent) => boolean} settled @param {Reply} [reply] */
  function settle(settled, reply = {}) {
    for (const { n } of (kept.outbox ?? []).filter(settled)) {
      awaited.get(n)?.(reply);
      awaited.delete(n);
    }
    kept.outbox = kept.outbox?.filter((sent) => !settled(sent));
    keep();
  }

  /** @param {any} message */
  function hear(message) {
    reconnect(SILENCE);
    on.connected(true);
    if (message.beat) say(message);
    if (message.language) on.language(message.language);
    if (message.screen) on.screen(message.screen);
    if (message.heard) settle(({ n }) => n === message.heard, message);
    if (message.door) {
      [welcomed, kept.token] = [false, ""];
      if (message.door.asks === "code") kept.code = "";
      settle(() => true); // they were another seat's
      on.door(message.door);
    }
    if (message.welcome) {
      const { token, heard } = message.welcome;
      [welcomed, kept.token, kept.n] = [true, token, Math.max(kept.n ?? 0, heard ?? 0)];
      if (token) tokens(token);
      // Only a pupil's messages are counted, so only theirs are safe to send twice.
      settle(({ n }) => heard === null || n <= heard);
      kept.outbox?.forEach(say);
    }
  }

  // A tablet that has slept has a socket that looks open, and is dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  connect();

  return {
    /** @param {{code: string} | {name: string}} answer */
    knock(answer) {
      if ("code" in answer) kept.code = answer.code;
      say({ ...answer, had: tokens() });
    },
    /** For the next child at this device. */
    leave() {
      kept.token = kept.speak = "";
      connect();
    },
    /** @param {string} code */
    speak(code) {
      kept.speak = code;
      keep();
      say({ speak: code });
    },
    /** @param {object} said @returns {Promise<Reply>} */
    send(said) {
      const outbox = kept.outbox ?? [];
      const sent = { n: (kept.n ?? 0) + 1, said };
      const long = !page && JSON.stringify(sent).length > MOST_LETTERS;
      if (long || outbox.length >= MOST_WAITING) return Promise.reject();
      [kept.n, kept.outbox] = [sent.n, [...outbox, sent]];
      keep();
      if (welcomed) say(sent);
      return new Promise((resolve) => awaited.set(sent.n, resolve));
    },
  };
}

/** What another version kept is passed over, so the door asks again. @param {string} shelf @returns {Kept} */
function recall(shelf) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(shelf) ?? "{}");
    return kept.version === VERSION ? kept : {};
  } catch {
    return {};
  }
}

/**
 * The seats that this browser has had, which it is offered again by name, in a locked room too.
 * @param {string} [latest]
 * @returns {string[]}
 */
function tokens(latest) {
  try {
    const had = (localStorage.getItem(SEATS) ?? "").split(" ");
    if (latest) localStorage.setItem(SEATS, [...new Set([latest, ...had])].slice(0, 5).join(" "));
    return had;
  } catch {
    return [];
  }
}
