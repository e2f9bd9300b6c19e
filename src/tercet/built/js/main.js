import{D as a}from"./chunk-CLHFKXLA.js";export{a as request};
//# sourceMappingURL=main.js.map
