import{D as a}from"./chunk-VSKVA4O5.js";export{a as request};
//# sourceMappingURL=main.js.map
