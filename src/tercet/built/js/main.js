import{D as a}from"./chunk-AG732DX4.js";export{a as request};
//# sourceMappingURL=main.js.map
