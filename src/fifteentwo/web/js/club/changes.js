// The organiser's changes to the draw. What each would do is shown before it is made.
import { nightRequest } from "../api/tournaments.js";
import { asyncHandler } from "../core/async-handler.js";
import { button, choice, field } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { listOf, plural, t } from "../core/i18n.js";
import { errorText } from "../core/notices.js";
import { formSheet, numberIn, numberInput, select, warnings } from "./forms.js";
import { nameOf, roundName } from "./words.js";

/** @typedef {import("./live-night.js").LiveNight} LiveNight */
/** @typedef {import("../api/types.js").Tournament} Tournament */
/** @typedef {import("../api/types.js").NightPlayer} NightPlayer */

const PREVIEW_AFTER_MS = 400;

/** @param {LiveNight} night */
export function openLatecomer(night) {
  const { view } = night;
  const name = h("input", { required: true, autocomplete: "off", autocapitalize: "words" });
  const from = roundSelect(view, view.next_round);
  const hint = view.pairs ? t("Write a pair as “Ana & Rui”.") : undefined;
  changeSheet(night, {
    title: t("Add a latecomer"),
    fields: [field(t("Name"), name, hint), from && field(t("First round to play"), from)],
    confirm: t("Add and draw again"),
    method: "POST",
    route: "/players",
    body: () => (name.value.trim() ? { name: name.value, from_round: roundIn(from) } : null),
  });
}

/**
 * @param {LiveNight} night
 * @param {NightPlayer} entrant
 */
export function openPlayer(night, entrant) {
  const route = `/players/${entrant.player}`;
  const name = h("input", { value: entrant.name, required: true, autocomplete: "off" });
  const leave = async () => {
    sheet.close();
    await sheet.closed;
    openLeaving(night, entrant);
  };
  const freeing = entrant.people.map((person, n) => {
    const free = async () => {
      await night.send(`${route}/claim?person=${n + 1}`, { method: "DELETE" });
      sheet.close();
    };
    const label = t("Let {name} choose the name on another device", { name: person });
    return entrant.claimed[n] && button(label, asyncHandler(free));
  });
  const sheet = formSheet({
    title: entrant.name,
    fields: [field(t("Name"), name)],
    confirm: t("Save the name"),
    submit: () => night.send(route, { method: "PATCH", body: { name: name.value } }),
    below: [button(entrant.left ? t("Is back") : t("Leaves early"), leave), ...freeing],
  });
}

/**
 * @param {LiveNight} night
 * @param {NightPlayer} entrant
 */
function openLeaving(night, { player, name, left }) {
  const { view } = night;
  const unplayed = view.rounds.flat().find((game) => !game.scores && game.players.includes(player));
  const from = roundSelect(view, left ? view.next_round : (unplayed?.round ?? view.next_round));
  const label = left ? t("First round to play") : t("First round to miss");
  changeSheet(night, {
    title: left ? t("{name} is back", { name }) : t("{name} leaves", { name }),
    fields: [
      from && field(label, from),
      !left && h("p", null, t("Scores so far are kept. A knockout match is conceded.")),
    ],
    confirm: left ? t("Add and draw again") : t("Take out of the draw"),
    method: "PATCH",
    route: `/players/${player}`,
    body: () => ({ left: !left, from_round: roundIn(from) }),
  });
}

/** @param {LiveNight} night */
export function openRounds(night) {
  const rounds = numberInput({ value: night.view.rounds.length, required: true });
  const body = () => {
    const count = numberIn(rounds, t("Give the number of rounds in figures."));
    return count === null ? null : { rounds: count };
  };
  changeSheet(night, {
    title: t("Change the rounds"),
    fields: [field(t("Rounds"), rounds, t("Fewer if it is getting late, or more."))],
    confirm: t("Change the rounds"),
    method: "PUT",
    route: "/rounds",
    body,
  });
}

/** @param {LiveNight} night */
export function openKnockout(night) {
  const size = numberInput({ value: night.view.knockout_size });
  let bestOf = 3;
  const lengths = [1, 3, 5].map((value) => ({ value, label: `${value}` }));
  changeSheet(night, {
    title: t("Draw a knockout"),
    fields: [
      field(t("How many go on"), size, t("Usually the top quarter.")),
      choice(t("Each match is the best of"), lengths, bestOf, (value) => {
        bestOf = value;
      }),
    ],
    confirm: t("Draw a knockout"),
    method: "PUT",
    route: "/knockout",
    body: () => ({ size: numberIn(size, t("Give the number in figures.")), best_of: bestOf }),
  });
}

/**
 * @param {LiveNight} night
 * @param {object} change
 * @param {string} change.title
 * @param {import("../core/dom.js").Leaf[]} change.fields
 * @param {string} change.confirm
 * @param {string} change.method
 * @param {string} change.route
 * @param {() => object | null} change.body Null while the form is not filled in.
 */
function changeSheet(night, { title, fields, confirm, method, route, body }) {
  const outcome = h("div", { class: "stack club-outcome", role: "status" });
  let [shown, timer, latest] = ["", 0, 0];
  /** Whether the organiser has already been shown all that the change would do. */
  const preview = async () => {
    const [asked, mine] = [body(), ++latest];
    if (!asked) return false;
    const options = { method, body: { ...asked, preview: true } };
    const notes = consequences(night.view, await nightRequest(night.id, route, options));
    if (mine !== latest) return false;
    const isKnown = !notes.length || notes.join() === shown;
    shown = notes.join();
    fill(outcome, warnings(notes));
    return isKnown;
  };
  const previewSoon = () => {
    clearTimeout(timer);
    /** @param {unknown} error */
    const refused = (error) => {
      shown = "";
      fill(outcome, h("p", { class: "notice error" }, errorText(error)));
    };
    timer = window.setTimeout(() => preview().catch(refused), PREVIEW_AFTER_MS);
  };
  const submit = async () => {
    clearTimeout(timer);
    if (!shown) fill(outcome);
    if (await preview()) return night.send(route, { method, body: body() });
    outcome.scrollIntoView({ block: "nearest" });
    return false;
  };
  const sheet = formSheet({ title, fields: [...fields, outcome], confirm, submit });
  sheet.body.addEventListener("input", previewSoon);
  sheet.closed.then(() => clearTimeout(timer));
  previewSoon();
}

/**
 * @param {Tournament} before
 * @param {Tournament} after
 */
function consequences(before, after) {
  if (after.knockout) {
    const names = listOf(after.knockout.seeds.map((player) => nameOf(after, player)));
    return before.knockout ? [] : [t("These go on, best first: {names}.", { names })];
  }
  // The round after the last score may well be under way.
  const round = before.next_round ?? 0;
  const kept = new Set(after.rounds[round - 1]?.map(({ players }) => players.join()));
  const broken = (before.rounds[round - 1] ?? []).filter(
    ({ players }) => !kept.has(players.join()) && !players.some((n) => after.players[n - 1].left),
  );
  const upset = plural(
    "This changes {n} game of round {round}, which may have begun.",
    "This changes {n} games of round {round}, which may have begun.",
    broken.length,
    { round },
  );
  return [...(broken.length ? [upset] : []), ...after.notes];
}

/**
 * The rounds that are not over. Null if there are none.
 * @param {Tournament} view
 * @param {number | null} chosen
 */
function roundSelect(view, chosen) {
  const first = view.current_round;
  if (!first || view.knockout) return null;
  const rounds = view.rounds.map((_, n) => ({ value: n + 1, label: roundName(view, n + 1) }));
  return select(rounds.slice(first - 1), chosen ?? rounds.length);
}

/** @param {HTMLSelectElement | null} rounds */
function roundIn(rounds) {
  return rounds && Number(rounds.value);
}
