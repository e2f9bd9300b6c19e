import{P as a}from"./chunk-HMM54DFW.js";export{a as request};
//# sourceMappingURL=main.js.map
