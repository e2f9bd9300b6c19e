import{D as a}from"./chunk-2HYTYPTE.js";export{a as request};
//# sourceMappingURL=main.js.map
