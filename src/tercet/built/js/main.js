import{P as a}from"./chunk-HNRNOYMT.js";export{a as request};
//# sourceMappingURL=main.js.map
