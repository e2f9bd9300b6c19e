import{P as a}from"./chunk-U77S4235.js";export{a as request};
//# sourceMappingURL=main.js.map
