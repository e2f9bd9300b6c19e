import{D as a}from"./chunk-UM5QPIYL.js";export{a as request};
//# sourceMappingURL=main.js.map
