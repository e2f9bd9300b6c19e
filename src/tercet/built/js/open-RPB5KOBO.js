import{B as o,C as r}from"./chunk-QFIES2VC.js";import"./chunk-GHGOZLRO.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-RPB5KOBO.js.map
