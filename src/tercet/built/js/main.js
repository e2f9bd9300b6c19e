import{P as a}from"./chunk-OK3MYTCM.js";export{a as request};
//# sourceMappingURL=main.js.map
