import{D as a}from"./chunk-ASPK7NXY.js";export{a as request};
//# sourceMappingURL=main.js.map
