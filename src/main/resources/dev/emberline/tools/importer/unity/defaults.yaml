# The settings of a particle system and its renderer that no mapping reads, with the value that Unity starts them at.
# "any" marks one that cannot change how an effect looks here. A setting that is not listed starts at 0, null or empty.
everywhere: {
  serializedVersion: any, enabled: any, m_GameObject: any, m_ObjectHideFlags: any, m_CorrespondingSourceObject: any,
  m_PrefabInstance: any, m_PrefabAsset: any, m_PrefabParentObject: any, m_PrefabInternal: any}
ShapeModule: {
  m_MeshMaterialIndex: any, m_UseMeshColors: any, m_MeshScale: 1, m_MeshSpawn: {speed: any},
  # These qualify the shape's texture, which has a note of its own.
  m_TextureClipChannel: any, m_TextureClipThreshold: any, m_TextureUVChannel: any, m_TextureColorAffectsParticles: any,
  m_TextureAlphaAffectsParticles: any, m_TextureBilinearFiltering: any}
UVModule: {uvChannelMask: any}
ExternalForcesModule: {influenceMask: any}
CollisionModule: {
  # How a game's physics is asked, and what it is told.
  collisionMode: any, collidesWith: any, collidesWithDynamic: any, interiorCollisions: any, maxCollisionShapes: any, quality: any,
  voxelSize: any, collisionMessages: any, multiplyColliderForceByParticleSize: any, multiplyColliderForceByParticleSpeed: any,
  multiplyColliderForceByCollisionAngle: any}
TriggerModule: {colliderQueryMode: any, radiusScale: 1}
TrailModule: {shadowBias: any, generateLightingData: any}
ParticleSystemRenderer: {
  # The streams carry what a shader reads, and materials have notes of their own.
  m_UseCustomVertexStreams: any, m_VertexStreams: any, m_VertexStreamMask: any, m_UseCustomTrailVertexStreams: any,
  m_TrailVertexStreams: any, m_ApplyActiveColorSpace: any, m_EnableGPUInstancing: any, m_NormalDirection: any,
  m_AllowRoll: any, m_MeshDistribution: any, m_MeshWeighting: any, m_MeshWeighting1: any, m_MeshWeighting2: any,
  m_MeshWeighting3: any, m_SortingLayerID: any, m_RendererPriority: any,
  # What the scene's lights, baking and culling do.
  m_ReceiveShadows: any, m_ShadowBias: any, m_DynamicOccludee: any, m_StaticShadowCaster: any, m_MotionVectors: any,
  m_LightProbeUsage: any, m_UseLightProbes: any, m_ReflectionProbeUsage: any, m_ProbeAnchor: any, m_LightProbeVolumeOverride: any,
  m_RayTracingMode: any, m_RayTraceProcedural: any, m_RayTracingAccelStructBuildFlags: any,
  m_RayTracingAccelStructBuildFlagsOverride: any, m_SmallMeshCulling: any, m_RenderingLayerMask: any, m_StaticBatchInfo: any,
  m_StaticBatchRoot: any, m_ScaleInLightmap: any, m_ReceiveGI: any, m_PreserveUVs: any, m_IgnoreNormalsForChartDetection: any,
  m_ImportantGI: any, m_StitchLightmapSeams: any, m_MinimumChartSize: any, m_AutoUVMaxDistance: any, m_AutoUVMaxAngle: any,
  m_LightmapParameters: any, m_LightmapIndex: any, m_LightmapIndexDynamic: any, m_LightmapTilingOffset: any,
  m_LightmapTilingOffsetDynamic: any, m_GlobalIlluminationMeshLod: any, m_ForceMeshLod: any, m_MeshLodSelectionBias: any,
  m_SelectedEditorRenderState: any, m_SelectedWireframeHidden: any, m_CastShadows: any}
