import{P as a}from"./chunk-KRGKBB3I.js";export{a as request};
//# sourceMappingURL=main.js.map
