import{D as a}from"./chunk-N7LOM5N4.js";export{a as request};
//# sourceMappingURL=main.js.map
