import{D as a}from"./chunk-5BOAROJZ.js";export{a as request};
//# sourceMappingURL=main.js.map
