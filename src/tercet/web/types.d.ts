// The types that most modules name. Like those of protocol.js, they need no import.

type Child = import("./ui/dom.js").Child;
type Props = import("./ui/dom.js").Props;
type Room = import("./room/session/room.js").Room;
type Editor = import("./design/editor.js").Editor;
type Past = import("./storage/memory.js").Past;
