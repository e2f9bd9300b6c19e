import{P as a}from"./chunk-S4WR75O6.js";export{a as request};
//# sourceMappingURL=main.js.map
