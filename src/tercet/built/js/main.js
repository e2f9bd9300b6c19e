import{E as a}from"./chunk-ZO3PRXIE.js";export{a as request};
//# sourceMappingURL=main.js.map
