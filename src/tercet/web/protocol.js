// The shapes in docs/protocol.md, for the type checker. No browser loads this file.

/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {string} players
 * @property {string} time
 * @property {"circle" | "race" | "hunt"} play
 * @property {boolean} more
 * @property {boolean} has_key
 *
 * @typedef {{name: string, draw: string, values: string[], cards: string[]}} Feature
 * @typedef {{feature: string, values: string[], result: string, text: string}} Check
 * @typedef {Record<string, string | number | boolean>} Options
 *
 * @typedef {object} Verdict
 * @property {string[]} cards
 * @property {boolean} holds
 * @property {string} summary
 * @property {number | null} seat
 * @property {Check[]} checks
 *
 * @typedef {object} Choice
 * @property {string} name
 * @property {"switch" | "number" | "one-of" | "date"} kind
 * @property {string} label
 * @property {string} [help]
 * @property {Record<string, string>} [values]
 * @property {[number, number]} [range]
 * @property {boolean} [basic]
 *
 * @typedef {object} Teaching
 * @property {string} credit
 * @property {string} noun
 * @property {number} claim_size
 * @property {number} links
 * @property {number} seats
 * @property {string[]} cover
 * @property {Feature[]} features
 * @property {{title: string, text: string}[]} rules
 * @property {Verdict[]} examples
 * @property {Verdict[]} lesson
 * @property {string[]} questions
 * @property {Choice[]} choices
 *
 * @typedef {Listed & Teaching} Guide
 * @typedef {{label: string, colour: string | null, portrait: string, landscape: string}} Face
 * @typedef {Record<string, Face>} Art
 * @typedef {{guide: Guide, art: Art}} Game
 * @typedef {{code: string, title: string, invite: string, reachable: boolean}} Address
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} present
 * @property {boolean} gone
 * @property {string | null} bot
 * @property {boolean} shared
 * @property {boolean} giving_up
 * @property {number | null} [score]
 * @property {boolean} [asking]
 * @property {number | null} [wait_until]
 *
 * @typedef {object} View
 * @property {number} seq
 * @property {"lobby" | "playing" | "over"} phase
 * @property {string} game
 * @property {Listed["play"]} play
 * @property {number} round
 * @property {Options} options
 * @property {(string | null)[]} table
 * @property {Player[]} players
 * @property {number | null} host
 * @property {boolean} locked
 * @property {boolean} paused
 * @property {number} clock
 * @property {boolean} running
 * @property {number | null} began
 * @property {string} news
 * @property {string | null} result
 *
 * @property {string[]} [last]
 * @property {number | null} [last_seat]
 * @property {Verdict | null} [last_verdict]
 * @property {Verdict | null} [wrong_verdict]
 * @property {string[]} [links]
 * @property {{seat: number, until: number} | null} [call]
 * @property {string[]} [hint]
 * @property {boolean} [hinted]
 * @property {boolean} [can_hint]
 * @property {number} [cards_left]
 * @property {boolean} [can_ask]
 * @property {Verdict[]} [taken]
 * @property {number} [sets_left]
 * @property {number[]} [winners]
 * @property {Verdict[]} [missed]
 * @property {number} [seconds]
 * @property {boolean} [finished]
 *
 * @property {number | null} [turn]
 * @property {number} [circuit]
 * @property {number[][]} [found]
 * @property {number | null} [ends]
 * @property {{cards: string[], checks: Record<string, string>} | null} [proposal]
 * @property {Verdict | null} [verdict]
 * @property {{cards: string[], checks: Check[], text: string} | null} [intro]
 * @property {{numbers: number[], status: string, verdict: Verdict}[]} [comparison]
 *
 * @typedef {{type: string} & Record<string, unknown>} Command
 * @typedef {{reason: string, message: string}} Refused
 *
 * @typedef {object} Move
 * @property {(string | null)[]} table
 * @property {(Verdict & {kind: number})[]} sets
 * @property {number | null} taken
 * @property {number | null} seat
 * @property {number} seconds
 *
 * @typedef {{kind: number, label: string, there: number, taken: number, seconds: number | null}} Kind
 * @typedef {{title: string, players: string[], hinted: boolean, moves: Move[], kinds: Kind[][]}} Review
 */

export {};
