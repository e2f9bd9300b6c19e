import{P as a}from"./chunk-LFCXL6FB.js";export{a as request};
//# sourceMappingURL=main.js.map
