import{D as a}from"./chunk-7ONLI66Y.js";export{a as request};
//# sourceMappingURL=main.js.map
