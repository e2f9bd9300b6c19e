import{D as a}from"./chunk-X5V3SVWC.js";export{a as request};
//# sourceMappingURL=main.js.map
