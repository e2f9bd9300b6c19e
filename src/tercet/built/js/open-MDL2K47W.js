import{A as r,z as o}from"./chunk-4NR2DYF7.js";import"./chunk-KFAEKHZ7.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-MDL2K47W.js.map
