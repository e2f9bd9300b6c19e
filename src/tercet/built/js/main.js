import{D as a}from"./chunk-FEASIEDN.js";export{a as request};
//# sourceMappingURL=main.js.map
