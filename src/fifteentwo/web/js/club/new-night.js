// The form for a new night, which shows how the names were read before anything is drawn.
import { request, requestWithRetry } from "../api/request.js";
import { storeSeat } from "../api/secrets.js";
import { choices } from "../api/tables.js";
import { nightRequest } from "../api/tournaments.js";
import { asyncHandler } from "../core/async-handler.js";
import { button, field, toggle } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { plural, t } from "../core/i18n.js";
import { errorText } from "../core/notices.js";
import { navigate } from "../core/router.js";
import { readStored, removeStored, writeStored } from "../core/storage.js";
import { clockField } from "../online/clock-field.js";
import { numberIn, numberInput, problemNotice, select, warnings } from "./forms.js";
import { myNights } from "./my-nights.js";
import { nameElement, nightDate } from "./words.js";

/** @typedef {{name: string, players: string, pairs: boolean, rules: string, seconds_per_move?: number | null}} Draft */

const PREVIEW_AFTER_MS = 400;
const NIGHTS_LISTED = 3;

/**
 * @param {HTMLElement} root
 * @param {string | null} follows A night whose season, names and rules the new one starts from.
 */
export async function showNewNight(root, follows) {
  const [{ variants }, draft] = await Promise.all([choices(), firstDraft(follows)]);
  const name = h("input", { value: draft.name, placeholder: t("Club night"), maxlength: 80 });
  const players = h(
    "textarea",
    { rows: 7, required: true, autocapitalize: "words", autocorrect: "off", spellcheck: "false" },
    draft.players,
  );
  const rounds = numberInput({});
  const rules = select(ruleOptions(variants), draft.rules);
  const season = seasonSelect(follows);
  const [found, problem] = [h("div", { class: "stack", role: "status" }), problemNotice()];

  const body = () => {
    const [variant, target] = rules.value.split(" ");
    const count = numberIn(rounds, t("Give the number of rounds in figures."));
    const common = { name: name.value, players: players.value, pairs: draft.pairs };
    const clock = { seconds_per_move: draft.seconds_per_move };
    return { ...common, ...clock, rounds: count, variant, target: Number(target) };
  };
  let [shownNotes, latest] = ["", 0];
  /** Whether the draw can be made, with nothing about it that the organiser has not been shown. */
  const preview = async () => {
    const mine = ++latest;
    try {
      /** @type {import("../api/types.js").NightPreview} */
      const read = await requestWithRetry("/api/tournaments/preview", { body: body() });
      if (mine !== latest) return false;
      const isKnown = !read.notes.length || shownNotes === read.notes.join();
      shownNotes = read.notes.join();
      rounds.placeholder = `${read.rounds}`;
      fill(problem);
      fill(found, namesRead(read, draft.pairs), warnings(read.notes));
      return isKnown;
    } catch (error) {
      if (mine !== latest) return false;
      shownNotes = "";
      fill(found);
      fill(problem, players.value.trim() && errorText(error));
      return false;
    }
  };
  let timer = 0;
  const oninput = () => {
    Object.assign(draft, { name: name.value, players: players.value, rules: rules.value });
    writeStored("night-draft", draft);
    clearTimeout(timer);
    timer = window.setTimeout(preview, PREVIEW_AFTER_MS);
  };
  const draw = async () => {
    clearTimeout(timer);
    if (!(await preview())) return submit.scrollIntoView({ block: "end" });
    const earlier = season?.value || undefined;
    const options = { body: { ...body(), follows: earlier }, table: earlier };
    const { tournament, token } = await request("/api/tournaments", options);
    storeSeat({ table: tournament, token });
    removeStored("night-draft");
    await navigate(`/club/${tournament}`, { replace: true });
  };
  const setPairs = (/** @type {boolean} */ isOn) => {
    draft.pairs = isOn;
    oninput();
  };
  const submit = button(t("Draw the rounds"), () => {}, { kind: "primary large" });
  fill(
    frame(root, { title: t("Club night") }),
    !follows && nightList(),
    h(
      "form",
      { class: "stack club-new", oninput, onsubmit: asyncHandler(draw) },
      h("h2", null, t("A new night")),
      h("p", null, t("Give the names, show the QR code, and everyone finds their own table.")),
      field(t("Players"), players, t("Type or paste them, one to a line or with commas.")),
      toggle(t("In pairs"), draft.pairs, setPairs, t("Write a pair as “Ana & Rui”.")),
      field(t("Rounds"), rounds),
      field(t("Name of the night"), name),
      season && field(t("Season"), season),
      field(t("The game to play"), rules),
      clockField(draft, t("Clock for games played online")),
      found,
      problem,
      update(submit, { type: "submit" }),
    ),
  );
  if (draft.players) await preview();
}

/**
 * @param {string | null} follows
 * @returns {Promise<Draft>}
 */
async function firstDraft(follows) {
  const empty = { name: "", players: "", pairs: false, rules: "" };
  if (!follows) return { ...empty, ...readStored("night-draft", {}) };
  /** @type {import("../api/types.js").Tournament} */
  const { name, players, pairs, variant, target, seconds_per_move } = await nightRequest(follows);
  const list = players.map(({ name }) => (!pairs && /[,;]/.test(name) ? `"${name}"` : name));
  return { name, players: list.join("\n"), pairs, rules: `${variant} ${target}`, seconds_per_move };
}

/** @param {import("../api/types.js").Choices["variants"]} variants */
function ruleOptions(variants) {
  return variants
    .filter(({ seatings }) => seatings.some((seating) => seating.length === 2))
    .flatMap(({ variant, name, targets }) =>
      targets.map((target) => ({
        value: `${variant} ${target}`,
        label: t("{variant}, to {target}", { variant: name, target }),
      })),
    );
}

/**
 * Null for someone who has organised no night.
 * @param {string | null} follows
 */
function seasonSelect(follows) {
  const own = myNights().filter(({ isOrganiser }) => isOrganiser);
  const latest = own.filter((night) => night === own.find(({ season }) => season === night.season));
  const options = latest.map((night) => ({
    value: night.id,
    label: t("The same as {name}, {date}", { name: night.name, date: nightDate(night) }),
  }));
  const season = own.find(({ id }) => id === follows)?.season;
  const chosen = latest.find((night) => night.season === season)?.id ?? "";
  return own.length ? select([{ value: "", label: t("A new season") }, ...options], chosen) : null;
}

/**
 * @param {import("../api/types.js").NightPreview} read
 * @param {boolean} pairs
 */
function namesRead({ players, rounds }, pairs) {
  const count = pairs
    ? plural("{n} pair", "{n} pairs", players.length)
    : plural("{n} player", "{n} players", players.length);
  return h(
    "div",
    { class: "panel stack" },
    h("strong", null, `${count}, ${plural("{n} round", "{n} rounds", rounds)}`),
    h(
      "ul",
      { class: "club-read" },
      players.map((name) => h("li", null, nameElement(name))),
    ),
  );
}

function nightList() {
  const links = myNights().map((night) =>
    h(
      "a",
      { class: "club-row", href: `/club/${night.id}` },
      nameElement(night.name),
      h("small", null, nightDate(night)),
    ),
  );
  const older = links.splice(NIGHTS_LISTED);
  const list = (/** @type {HTMLElement[]} */ some) => h("div", { class: "club-list" }, some);
  return (
    links.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h2", null, t("Your nights")),
      list(links),
      older.length > 0 && h("details", null, h("summary", null, t("Earlier nights")), list(older)),
    )
  );
}
