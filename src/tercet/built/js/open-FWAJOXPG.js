import{A as o,B as r}from"./chunk-HZNXLV7I.js";import"./chunk-HNRNOYMT.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-FWAJOXPG.js.map
