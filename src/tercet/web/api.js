// The former names of transport.js and refusal.js.

export const NO_ANSWER = "The server is not answering. Check your connection and try again.";
export { messageOf as sentence, Refusal } from "./refusal.js";
export { request } from "./transport.js";
