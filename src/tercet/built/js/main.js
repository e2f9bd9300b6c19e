import{D as a}from"./chunk-WLTBNQEW.js";export{a as request};
//# sourceMappingURL=main.js.map
