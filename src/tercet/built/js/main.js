import{D as a}from"./chunk-BA62HNTC.js";export{a as request};
//# sourceMappingURL=main.js.map
