import{D as a}from"./chunk-YLL7XCUP.js";export{a as request};
//# sourceMappingURL=main.js.map
