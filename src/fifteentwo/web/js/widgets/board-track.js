// Where the holes lie: streets joined by bends of five. The unit is the distance between holes.

/** @typedef {[number, number]} Point */

const GROUP = 5.6;
const LANE = 1.15;
const BETWEEN_STREETS = 3;
const MARGIN = 2.75;

export class Track {
  #lanes;
  #upright;
  #radius;
  #groups;
  #left;

  /**
   * @param {number} target
   * @param {number} lanes
   * @param {boolean} upright The streets run up and down, from the bottom left.
   */
  constructor(target, lanes, upright) {
    this.target = target;
    this.#lanes = lanes;
    this.#upright = upright;
    const streets = target > 61 ? 3 : 2;
    const breadth = (lanes - 1) * LANE;
    this.#radius = (breadth + BETWEEN_STREETS) / 2;
    this.#groups = streets === 3 ? 7 : 6;
    const bend = this.#radius + breadth / 2 + 1.5;
    this.#left = Math.max(bend, 4.2);
    this.length = this.#left + this.#groups * GROUP + (streets === 3 ? GROUP + 3.2 : bend);
    const depth = 2 * MARGIN + breadth + (streets - 1) * 2 * this.#radius;
    this.size = upright ? [depth, this.length] : [this.length, depth];
  }

  /**
   * The two starting holes are 0 and -1, and all lanes share the last hole.
   * @param {number} hole
   * @param {number} lane
   * @returns {Point}
   */
  hole(hole, lane) {
    if (hole >= this.target) return this.point(this.along(hole), 0);
    return this.point(this.along(hole), this.across(lane));
  }

  /**
   * How far along the track a hole lies, in groups of five.
   * @param {number} hole
   */
  along(hole) {
    if (hole <= 0) return (1.2 * hole - 1.1) / GROUP;
    if (hole >= this.target) return (this.target - 1) / 5 + 1.4 / GROUP;
    return Math.floor((hole - 1) / 5) + (((hole - 1) % 5) + 0.8) / GROUP;
  }

  /**
   * How far a lane lies from the middle of the track.
   * @param {number} lane
   */
  across(lane) {
    return (lane - (this.#lanes - 1) / 2) * LANE;
  }

  /**
   * @param {number} along In groups of five.
   * @param {number} across
   * @returns {Point}
   */
  point(along, across) {
    const [groups, radius] = [this.#groups, this.#radius];
    const lastStreet = this.target > 61 ? 2 : 1;
    const street = Math.min(Math.max(Math.floor(along / (groups + 1)), 0), lastStreet);
    const gone = along - street * (groups + 1);
    const way = street % 2 ? -1 : 1;
    const turn = street < lastStreet ? Math.max(gone - groups, 0) * Math.PI : 0;
    const straight = (turn ? groups : gone) * GROUP;
    const reach = radius - way * across;
    const x =
      this.#left + (way < 0 ? groups * GROUP : 0) + way * (straight + reach * Math.sin(turn));
    const y = MARGIN - this.across(0) + (2 * street + 1) * radius - reach * Math.cos(turn);
    return this.#upright ? [y, this.length - x] : [x, y];
  }

  /**
   * A point beside a street. No two streets share a margin, and the first and third use the
   * board's edges, which have room for three digits.
   * @param {number} along
   * @param {number} distance From the middle of the track.
   */
  beside(along, distance) {
    return this.point(along, along < this.#groups + 1 ? -distance : distance);
  }

  /**
   * An SVG path that follows a lane.
   * @param {number} from A hole.
   * @param {number} to
   * @param {number} lane
   */
  path(from, to, lane) {
    const [start, end] = [this.along(from), this.along(Math.min(to, this.target - 1))];
    const steps = Math.max(Math.ceil((end - start) * 12), 1);
    const points = Array.from({ length: steps + 1 }, (_, step) =>
      this.point(start + ((end - start) * step) / steps, this.across(lane)),
    );
    return line(points);
  }
}

/** @param {Point[]} points */
export function line(points) {
  return `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`;
}
