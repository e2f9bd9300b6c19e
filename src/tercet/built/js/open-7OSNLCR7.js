import{C as o,D as r}from"./chunk-P5GMQOPZ.js";import"./chunk-LFCXL6FB.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-7OSNLCR7.js.map
