namespace System.Runtime.CompilerServices;

// The compiler needs this type for records, and .NET Standard lacks it.
internal static class IsExternalInit;
