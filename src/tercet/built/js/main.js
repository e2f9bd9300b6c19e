import{O as a}from"./chunk-KFAEKHZ7.js";export{a as request};
//# sourceMappingURL=main.js.map
