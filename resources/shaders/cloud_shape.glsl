#ifdef SHEET
#include "cloud_sheet.glsl"
#else
#include "cloud_volume.glsl"
#endif
