import{A as o,B as r}from"./chunk-FU26T4C7.js";import"./chunk-S4WR75O6.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-3T5WU5VE.js.map
