import{A as o,B as r}from"./chunk-IVY4FDID.js";import"./chunk-HMM54DFW.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-CX3Y5IT2.js.map
