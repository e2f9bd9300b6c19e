import{B as o,C as r}from"./chunk-4VJF7MUO.js";import"./chunk-WAWDBHVN.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-A4MU6PEG.js.map
